// Open the page that the address asks for.

import "./screens/theme.css";
import { startSite } from "./screens/pages";

void startSite();
