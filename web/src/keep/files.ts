/** A phone would add ".txt" to the name of one that came as plain text. */
const types: Partial<Record<string, string>> = {
  csv: "text/csv",
  html: "text/html",
  svg: "image/svg+xml",
};

/** Hands the player a text file, named after a title. */
export function download(title: string, extension: string, text: string): void {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "galloper";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([text], { type: `${types[extension] ?? "text/plain"};charset=utf-8` }),
  );
  link.download = `${name}.${extension}`;
  link.click();
  // Safari reads the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const withoutExtension = (name: string) => name.replace(/\.[^.]*$/, "");
