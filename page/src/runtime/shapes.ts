// Checks that a value has a type. Each gives a copy with only the known parts, or throws.

import type { Bytes } from "../values";

export type Shape<T> = (value: unknown) => T;

const LONGEST_TEXT = 20_000;
const LONGEST_LIST = 20_000;

function passing<T>(name: string, test: (value: unknown) => boolean): Shape<T> {
  return (value) => {
    if (!test(value)) throw new TypeError(`The worker sent something that is not ${name}.`);
    return value as T;
  };
}

const anyText = passing<string>("text", (value) => typeof value === "string");
const anyList = passing<unknown[]>("a list", Array.isArray);

export const text: Shape<string> = (value) => anyText(value).slice(0, LONGEST_TEXT);
export const number = passing<number>("a number", Number.isFinite);
export const boolean = passing<boolean>("true or false", (value) => typeof value === "boolean");
export const bytes = passing<Bytes>("bytes", (value) => value instanceof Uint8Array);
export const anyObject = passing<Record<string, unknown>>(
  "an object",
  (value) => typeof value === "object" && value !== null,
);
export const nothing: Shape<void> = () => undefined;

export function oneOf<const T>(...choices: T[]): Shape<T> {
  return passing(choices.join(" or "), (value) => choices.includes(value as T));
}

export function between(least: number, most: number): Shape<number> {
  const isInside = (value: unknown) => number(value) >= least && number(value) <= most;
  return passing(`from ${least} to ${most}`, isInside);
}

export function nullable<T>(shape: Shape<T>): Shape<T | null> {
  return (value) => (value === null ? null : shape(value));
}

export function optional<T>(shape: Shape<T>): Shape<T | undefined> {
  return (value) => (value === undefined ? undefined : shape(value));
}

export function list<T>(shape: Shape<T>, most = LONGEST_LIST): Shape<T[]> {
  return (value) => anyList(value).slice(0, most).map(shape);
}

export function tuple<T extends unknown[]>(...shapes: { [K in keyof T]: Shape<T[K]> }): Shape<T> {
  return (value) => shapes.map((shape, index) => shape(anyList(value)[index])) as T;
}

export function record<T>(shape: Shape<T>): Shape<Record<string, T>> {
  return (value) =>
    Object.fromEntries(Object.entries(anyObject(value)).map(([key, part]) => [key, shape(part)]));
}

export function object<T>(shapes: { [K in keyof T]-?: Shape<T[K]> }): Shape<T> {
  const parts = Object.entries<Shape<unknown>>(shapes);
  return (value) => {
    const given = anyObject(value);
    const checked = parts.map(([key, shape]) => [key, shape(given[key])]);
    return Object.fromEntries(checked.filter(([, part]) => part !== undefined)) as T;
  };
}
