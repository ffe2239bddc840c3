// As on the TV and on paper, a line runs from the left, and only a Hebrew or Arabic name is turned
// round. Left to itself, a browser reverses a whole sentence that begins with one, and a list of them.

const LETTERS = "\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc";
const LETTER = new RegExp(`[${LETTERS}]`);
const MORE_THAN_A_NAME = /[A-Za-z,:·–\u200e]/;
const END_OF_A_NAME = new RegExp(`([${LETTERS}](?: \\d+)?)(?=[,:] | [·–] )`, "g");

export function runFromTheLeft(element) {
  const text = element.textContent;
  // What a field holds is sent back, so it must stay exactly as it was typed.
  if (!LETTER.test(text) || element.matches("textarea, option")) return;
  if (element.dir === "auto" && MORE_THAN_A_NAME.test(text)) element.dir = "ltr";
  for (const node of element.childNodes) {
    if (node instanceof Text) node.data = node.data.replace(END_OF_A_NAME, "$1\u200e");
  }
}
