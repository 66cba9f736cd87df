// node play-ink.mjs STORY.ink QUESTIONS: plays every choice to the end, asks `believes` each question, and prints JSON.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Compiler, CompilerOptions } from "inkjs/full";

const includes = {
  ResolveInkFilename: name => resolve(dirname(process.argv[2]), name),
  LoadInkFileContents: path => readFileSync(resolve(dirname(process.argv[2]), path), "utf8"),
};
const compiler = new Compiler(readFileSync(process.argv[2], "utf8"), new CompilerOptions(null, [], false, null, includes));
let story;
try {
  story = compiler.Compile();
} finally {
  for (const complaint of [...compiler.errors, ...compiler.warnings])
    console.error(complaint);
}
const lines = [];
const choices = [];
for (;;) {
  while (story.canContinue) {
    const text = story.Continue().trim();
    if (text !== "")
      lines.push({ text, tags: story.currentTags });
  }
  if (story.currentChoices.length === 0)
    break;
  choices.push(story.currentChoices[0].text);
  story.ChooseChoiceIndex(0);
}
const answers = JSON.parse(process.argv[3]).map(question => story.EvaluateFunction("believes", question));
console.log(JSON.stringify({ lines, choices, answers }));
