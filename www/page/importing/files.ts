// Files, decoded by the browser.
import type { Said } from "../../api/said.ts";
import { MAX_TEXT_BYTES } from "../../api/text-limit.ts";
import { newContext } from "../../element/canvas/surfaces.ts";
import { whileBusy } from "../notices.ts";
import { mainModel } from "../workbench.ts";
import { importWords } from "./words.ts";

const MAX_PIXELS = 2 ** 24;

/** A picture becomes the text of its maze, with notes on how it was read. */
export async function readFile(file: File): Promise<{ text: string; notes: Said[] }> {
  if (file.size > MAX_TEXT_BYTES) throw new Error(importWords().hugeFile);
  return file.type.startsWith("image/") ? readPicture(file) : { text: await readText(file), notes: [] };
}

async function readPicture(file: Blob) {
  const words = importWords();
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    // Loading reads the size from the header. The pixels are decoded only when drawn.
    await new Promise((onload, reject) =>
      Object.assign(image, { onload, onerror: () => reject(new Error(words.notAPicture)) }),
    );
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MAX_PIXELS) throw new Error(words.hugePicture(width, height));
    return await whileBusy(width * height, () => {
      const context = newContext({ willReadFrequently: true });
      Object.assign(context.canvas, { width, height });
      context.drawImage(image, 0, 0);
      return mainModel().readers.picture(context.getImageData(0, 0, width, height));
    });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** `FileReader` follows a byte order mark, where `Blob.text()` is specified to take everything for UTF-8. */
function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
