// Where in the manual a link leads.

import type { ApiName, Catalogue } from "../catalogue";

export interface Place {
  address: string;
  /** The row to point out there. */
  name?: ApiName;
}

export function fullName({ owner, name }: ApiName): string {
  return owner ? `${owner}.${name}` : name;
}

/** The first of a mistake's topics that the manual has. Each is a name or an address. */
export function placeFor(
  topics: string[],
  { api, manual }: Catalogue,
): (Place & { title: string }) | undefined {
  for (const topic of topics) {
    const name = api.names.find((each) => fullName(each) === topic);
    if (name) return { address: name.address, name, title: topic };
    const section = manual.flat().find(({ address }) => address === topic);
    if (section) return { address: topic, title: section.title };
  }
  return undefined;
}
