/** The front door: a name is enough. */

import { html, nothing } from "../../vendor/lit-html.js";
import { logIn, session } from "../session.js";
import { formError, nameField, passwordField, submitting } from "../ui/forms.js";
import { lanterns } from "../ui/lanterns.js";
import { tiles } from "../ui/tiles.js";
import { redraw } from "../view.js";

const TAGLINE = "Three doors. Three words. Six lanterns to light your way.";

let withPassword = false;

/** @param {{tagline: string, button: string, afterwards?: () => void}} [invitation] */
export function login(invitation = { tagline: TAGLINE, button: "Enter the hall" }) {
  const enter = submitting(async ({ name, password }) => {
    await logIn({ name, password });
    withPassword = false;
    invitation.afterwards?.();
  });
  const flip = () => {
    withPassword = !withPassword;
    redraw();
  };
  return html`<section class="login" data-scene="login ${withPassword}">
    ${lanterns(6, 6)}
    <h1><span class="visually-hidden">Wordhall</span>
      <span aria-hidden="true">${tiles({ cells: [..."wordhall"], language: "en", keyboard: [] })}</span></h1>
    <p class="tagline">${invitation.tagline}</p>
    <form class="card stack" @submit=${enter}>
      ${session.status === "login" && session.reason ? html`<p class="note">${session.reason}</p>` : nothing}
      ${nameField("Your name", "", true)}
      ${withPassword ? passwordField("password", "Password", "current") : nothing}
      ${formError()}
      <button class="primary wide">${invitation.button}</button>
      <button type="button" class="link" @click=${flip}>${withPassword ? "Play as a guest" : "I have a password"}</button>
    </form>
  </section>`;
}
