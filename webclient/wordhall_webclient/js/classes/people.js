/** Who is in a class: its pupils, its teachers and its tablets. */

import { html, nothing } from "../../vendor/lit-html.js";
import { hasUnsaved } from "../lists/unsaved.js";
import { request, session } from "../session.js";
import { inBrowser } from "../storage.js";
import { dateAndTime, dotted, t } from "../text.js";
import { ask, askText } from "../ui/dialog.js";
import { named } from "./badge.js";
import { gradebookFile } from "./gradebook.js";

/** @param {ClassView} group */
export function people(group) {
  const { id, name, pupils } = group;
  const row = (/** @type {PupilView} */ pupil) =>
    html`<li><a href="#/classes/${id}/pupil/${pupil.id}">${named(pupil)}</a>
      <small>${dotted([pupil.tiles && t("pupil.tiles"), pupil.read_aloud && t("pupil.read_aloud")])}</small></li>`;
  const rename = () =>
    askText(t("class.rename"), t("register.className"), name, (text) =>
      request("change_class", { class: id, name: text }),
    );
  const remove = async () => {
    const body = html`<p>${t("class.deleteWhat")} ${t("class.inBackups")}</p><p>${gradebookFile(group)}</p>`;
    const question = { title: t("class.askDelete", { name }), body, yes: t("class.delete"), risky: true };
    if (await ask({ ...question, action: () => request("delete_class", { class: id }) }))
      location.replace("#/");
  };
  return html`<div class="columns">
    <section class="card stack">
      <div class="heading"><h2>${t("common.pupils", { count: pupils.length })}</h2>
        <span class="actions"><a class="button small" href="#/classes/${id}/add">${t("class.addPupils")}</a>
          <a class="button small" href="#/classes/${id}/cards">${t("class.cards")}</a></span></div>
      <ol class="rows">${pupils.map(row)}</ol>
    </section>
    <div class="stack">
      ${tablets(group)} ${teachers(group)}
      <div class="actions start"><button class="small" @click=${rename}>${t("class.rename")}</button>
        <button class="small danger" @click=${remove}>${t("class.delete")}</button></div>
    </div>
  </div>`;
}

/** @param {ClassView} group */
function tablets({ id, tablets }) {
  const action = async () => {
    // If the link is lost before the reply, she is logged out all the same, and begins again.
    inBrowser.set("tablet", (await request("make_tablet", { class: id })).tablet);
    inBrowser.set("touched", Date.now());
    history.replaceState(null, "", "#/");
  };
  const body = [t("class.tabletWhat"), hasUnsaved() ? html`<p>${t("account.unsaved")}</p>` : nothing];
  const make = () =>
    ask({ title: t("class.askTablet"), body, yes: t("class.makeTablet"), risky: true, action });
  const row = (/** @type {Tablet} */ tablet) => {
    const question = {
      title: t("class.askTakeBack"),
      body: t("class.takeBackWhat"),
      yes: t("class.takeBack"),
      risky: true,
    };
    const takeBack = () =>
      ask({ ...question, action: () => request("change_class", { class: id, remove_tablet: tablet.id }) });
    return html`<li><small>${t("class.madeAt", { date: dateAndTime(tablet.made_at) })}<br>${tablet.used_at ? t("class.usedAt", { date: dateAndTime(tablet.used_at) }) : ""}</small>
      <button class="small" @click=${takeBack}>${t("class.takeBack")}</button></li>`;
  };
  return html`<section class="card stack"><h2>${t("class.tablets")}</h2>
    ${tablets.length ? html`<ul class="rows">${tablets.map(row)}</ul>` : html`<p class="muted">${t("class.tabletsAbout")}</p>`}
    <button @click=${make}>${t("class.makeTablet")}</button></section>`;
}

/** @param {ClassView} group */
function teachers({ id, teachers }) {
  const add = () =>
    askText(t("class.addTeacher"), t("class.accountName"), "", (name) =>
      request("change_class", { class: id, add_teacher: name }),
    );
  const row = (/** @type {Teacher} */ { id: teacher, name }) => {
    const remove = async () => {
      const action = () => request("change_class", { class: id, remove_teacher: teacher });
      const question = {
        title: t("pupil.askRemove", { name }),
        body: t("class.teacherWhat"),
        yes: t("roster.remove"),
        risky: true,
      };
      if ((await ask({ ...question, action })) && teacher === session.player?.id) location.replace("#/");
    };
    return html`<li><bdi>${name}</bdi>${teachers.length > 1 ? html`<button class="small" @click=${remove}>${t("roster.remove")}</button>` : nothing}</li>`;
  };
  return html`<section class="card stack"><h2>${t("class.teachers")}</h2><ul class="rows">${teachers.map(row)}</ul>
    <button @click=${add}>${t("class.addTeacher")}</button></section>`;
}
