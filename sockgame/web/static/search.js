// Finds a name however it is typed: "zoes" finds "Zoë’s lot".

// Letters that Unicode does not take apart into a letter and an accent.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ħ: "h", ı: "i", ς: "σ" };

function folded(text) {
  const letters = text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{P}\s]/gu, "");
  return letters.replace(/./gu, (letter) => PLAIN[letter] ?? letter);
}

export function finder(typed) {
  const wanted = folded(typed);
  // A name may be all punctuation.
  return wanted ? (name) => folded(name).includes(wanted) : (name) => name.includes(typed.trim());
}
