/** Makes any text safe in HTML or XML, be it in an element or an attribute. */
export const escape = (text: string) =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
