import { feedbackCommand } from "./feedback.ts";
import { linkNotes, links } from "./links.ts";
import { outcomes, outcomeTypes } from "./outcomes.ts";
import { causeScopes, why, whyEach } from "./why.ts";

export const attributionQueries = {
  causeScopes,
  why,
  whyEach,
  outcomes,
  outcomeTypes,
  links,
  linkNotes,
  feedbackCommand,
};
