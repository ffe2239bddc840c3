// The page's own messages, in the phone's language. What the station sends is in it already.

const { messages = {}, forms } = JSON.parse(document.getElementById("messages").textContent);

export const language = document.documentElement.lang;

// One whole message, such as `tr("Table {number}", { number })`.
export function tr(message, values) {
  return filled(messages[message]?.[0] ?? message, values);
}

// A message whose English could mean two things.
export function trc(context, message, values) {
  return filled(messages[`${context}\u0004${message}`]?.[0] ?? message, values);
}

// A message that depends on a number, which is its `{count}`.
export function trn(one, many, count, values) {
  const translated = messages[one]?.[forms[count < 200 ? count : 100 + (count % 100)]];
  return filled(translated ?? (count === 1 ? one : many), { count, ...values });
}

function filled(message, values) {
  return values ? message.replace(/\{(\w+)\}/g, (_, name) => values[name]) : message;
}

// With a true minus sign.
export function figure(number) {
  return String(number).replace("-", "−");
}

// For `sort`, in the order of the page's language.
export const alphabetically = new Intl.Collator(language).compare;
