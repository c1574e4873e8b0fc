/** A row's picture, and how its word sounds. */

import { query } from "../session.js";
import { t } from "../text.js";
import { hasVoice } from "../ui/clips.js";
import { say, voiceFor } from "../ui/voice.js";

const LONGEST_SIDE = 640;

/** It is made small here, so that the server never has to decode one. @param {Blob} file */
export async function uploaded(file) {
  const image = new Image();
  const address = URL.createObjectURL(file);
  await new Promise((onload, reject) => {
    Object.assign(image, { onload, onerror: () => reject(new Error(t("editor.notAPicture"))), src: address });
  }).finally(() => URL.revokeObjectURL(address));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff"; // JPEG has nothing transparent
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  /** @type {Blob | null} */
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.8));
  if (!jpeg) throw new Error(t("editor.notAPicture"));
  return String((await query("add_picture", { data: new Uint8Array(await jpeg.arrayBuffer()) })).path);
}

/** @param {DataTransfer | null} transfer */
export function pictureIn(transfer) {
  return [...(transfer?.files ?? [])].find(({ type }) => type.startsWith("image/"));
}

/** @param {string} language */
export function canListen(language) {
  return hasVoice(language) || Boolean(voiceFor(language));
}

/** As the pupils will hear it. @param {import("./rows.js").Row} row @param {string} language */
export async function listen({ word, clue, say: spelling = "" }, language) {
  const fields = { word, clue: clue.slice(0, 300), say: spelling, language };
  const audio = hasVoice(language) ? (await query("hear", fields)).path : undefined;
  return say({ audio, say: spelling || word.split(" / ")[0], language });
}
