// Messages over the page. They are always set as text.
import { element, focusGame } from "./dom.ts";

type Sort = "news" | "trouble" | "lasting";

const list = element("notices", HTMLElement);
const mostShown = 3;

/** Gives a function that takes the message away. */
export function tell(message: string, sort: Sort = "news"): () => void {
  const text = message.replaceAll(/\/(data|drop)\//g, "").slice(0, 600);
  const notice = document.createElement("div");
  const words = document.createElement("p");
  const close = document.createElement("button");
  const remove = () => notice.remove();
  notice.className = `notice ${sort}`;
  words.textContent = text;
  close.textContent = "×";
  close.setAttribute("aria-label", "Dismiss");
  close.addEventListener("click", () => {
    remove();
    focusGame();
  });
  notice.append(words, close);

  for (const old of [...list.children]) if (old.firstChild?.textContent === text) old.remove();
  list.append(notice);
  for (const old of [...list.querySelectorAll(".news, .trouble")].slice(0, -mostShown)) old.remove();
  if (sort !== "lasting") setTimeout(remove, (sort === "news" ? 3000 : 9000) + 50 * text.length);
  return remove;
}

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Tells the user why the work failed, if it does. */
export async function attempt(work: () => unknown) {
  try {
    await work();
  } catch (error) {
    tell(causeOf(error), "trouble");
  }
}
