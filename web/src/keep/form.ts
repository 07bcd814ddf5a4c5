/** A form's plain data, kept so that it outlasts a reload. */
import { useState } from "preact/hooks";
import { readItem, writeItem } from "./items";

/** A huge file, picked by mistake, must not take the room that others need. */
const longestStored = 500_000;

export function storeForm(key: string, form: object): void {
  const text = JSON.stringify(form);
  writeItem(key, text.length < longestStored ? text : null);
}

/** Null if there is none, or if it was stored by a page whose form had other parts. */
export function fetchForm<Form extends object>(key: string, blank: Form): Form | null {
  try {
    const form = JSON.parse(readItem(key) ?? "{}") as Form;
    return Object.keys(blank).every((part) => part in form) ? form : null;
  } catch {
    return null;
  }
}

/** Gives the form, and the way to change some of it. */
export function useForm<Form extends object>(
  key: string,
  blank: Form,
): [Form, (changes: Partial<Form>) => void] {
  const [form, setForm] = useState(() => fetchForm(key, blank) ?? blank);
  const revise = (changes: Partial<Form>) =>
    setForm((latest) => {
      const revised = { ...latest, ...changes };
      storeForm(key, revised);
      return revised;
    });
  return [form, revise];
}
