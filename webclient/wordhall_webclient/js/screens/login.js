/** The front door: a name is enough. */

import { html, nothing } from "../../vendor/lit-html.js";
import { logIn, session } from "../session.js";
import { formError, nameField, passwordField, submitting } from "../ui/forms.js";
import { lanterns } from "../ui/lanterns.js";
import { tiles } from "../ui/tiles.js";
import { redraw } from "../view.js";

let withPassword = false;

export function login() {
  const enter = submitting(async ({ name, password }) => {
    await logIn({ name, password });
    withPassword = false;
  });
  const flip = () => {
    withPassword = !withPassword;
    redraw();
  };
  return html`<section class="login" data-scene="login ${withPassword}">
    ${lanterns(5, 5)}
    <h1><span class="visually-hidden">Wordhall</span>
      <span aria-hidden="true">${tiles({ cells: [..."wordhall"], language: "en", keyboard: [] })}</span></h1>
    <p class="tagline">Three doors. Three words. Six lanterns to light your way.</p>
    <form class="card stack" @submit=${enter}>
      ${session.status === "login" && session.reason ? html`<p class="note">${session.reason}</p>` : nothing}
      ${nameField("Your name", "", true)}
      ${withPassword ? passwordField("password", "Password", "current") : nothing}
      ${formError()}
      <button class="primary wide">Enter the hall</button>
      <button type="button" class="link" @click=${flip}>${withPassword ? "Play as a guest" : "I have a password"}</button>
    </form>
  </section>`;
}
