// Open the page that the address asks for.

import "./screens/theme.css";
import { startSite } from "./screens/pages";
import { askedToJoin, JoinPage } from "./together/join-page";

const code = askedToJoin();
if (code) new JoinPage(code);
else void startSite();
