/** Over plain HTTP on a LAN there is no clipboard API, but the old command still works. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const write = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
    };
    document.addEventListener("copy", write);
    const hasCopied = document.execCommand("copy");
    document.removeEventListener("copy", write);
    return hasCopied;
  }
}
