// Files, decoded by the browser.
import { newContext } from "../../element/canvas/surfaces.ts";
import { pageMessages } from "../messages/index.ts";
import { whileBusy } from "../notices.ts";
import { library } from "../workbench.ts";

const MAX_PIXELS = 2 ** 24;

export async function readPicture(file: Blob): Promise<{ text: string; notes: string[] }> {
  const words = pageMessages().open;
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
      const maze = library.Maze.fromImage(context.getImageData(0, 0, width, height));
      const reading = { text: maze.toString(), notes: maze.notes };
      maze.dispose();
      return reading;
    });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** `FileReader` follows a byte order mark, where `Blob.text()` is specified to take everything for UTF-8. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
