// DOMPurify, set to pass all that the runner writes and nothing that acts. See inert.ts.
import DOMPurify from "dompurify";

DOMPurify.setConfig({
  USE_PROFILES: { html: true, svg: true, mathMl: true },
  ADD_ATTR: ["vector-effect", "dominant-baseline"],
  FORBID_TAGS: ["style", "dialog"],
  // The practice page has forms, so a form may stay, with nowhere to send anything.
  FORBID_ATTR: ["action", "formaction", "popover"],
});

// A field may be named "encoding", which would otherwise go for hiding a property of forms.
DOMPurify.addHook("uponSanitizeAttribute", (field, attribute) => {
  if (attribute.attrName === "name" && /^(INPUT|SELECT)$/.test(field.nodeName)) {
    attribute.forceKeepAttr = true;
  }
});

export const purify = (html: string): string => DOMPurify.sanitize(html);
