export { HearsayError } from "./error.js";
export { Hearsay } from "./hearsay.js";
export { bindInk, type InkStory } from "./ink.js";
export type { Run } from "./run.js";
export type * from "./messages/claims.js";
export type * from "./messages/inputs.js";
export type * from "./messages/outputs.js";
export type * from "./messages/questions.js";
