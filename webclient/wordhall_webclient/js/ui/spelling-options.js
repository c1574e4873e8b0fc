/** A teacher's choice of whether capitals count. */

import { t } from "../text.js";
import { menu } from "./forms.js";

/** @param {unknown} [chosen] */
export function capitalsMenu(chosen) {
  const choices = [
    ["", t("spell.capitalsByList")],
    [true, t("spell.capitalsCount")],
    [false, t("spell.capitalsFree")],
  ];
  return menu("capitals", t("spell.capitals"), choices, chosen ?? "");
}

/** What a `capitalsMenu` holds. @param {Record<string, string>} fields */
export function capitalsOf({ capitals }) {
  return capitals ? capitals === "true" : undefined;
}
