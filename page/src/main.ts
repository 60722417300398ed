// Open the page that the address asks for.

import "./screens/theme.css";
import { classHere } from "./class/membership";
import { isForAClass, signIn } from "./class/signing-in";
import { sitInClass } from "./desk/desk";
import { isThrowaway, showThrowaway } from "./desk/throwaway-page";
import { showContrast } from "./screens/contrast";
import { stayAboveKeyboard } from "./screens/on-screen-keyboard";
import { startSite } from "./screens/pages";
import { askedToJoin, JoinPage } from "./together/join-page";
import { showInvitations } from "./together/invitations";
import { askedToVisit, VisitPage } from "./together/visit-page";

function startInClass(): void {
  const [member, host] = [classHere(), askedToVisit()];
  if (!(member && host)) return void startSite();
  new VisitPage(member, host);
  showInvitations(member);
}

showContrast();
stayAboveKeyboard();
const code = askedToJoin();
if (code) new JoinPage(code);
else if (isThrowaway()) void showThrowaway();
else if (isForAClass()) void signIn().then(sitInClass).then(startInClass);
else void startSite();
