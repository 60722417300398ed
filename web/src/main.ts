// Open the page that the address asks for.

import "./site/theme.css";
import { startSite } from "./site/pages";

void startSite();
