"use strict";
const search = document.getElementById("filter");
const verdicts = new Set();
const people = new Set();
const stories = [...document.querySelectorAll(".story")].map(element => ({
  element,
  text: element.querySelector("summary").textContent.replace(/[\u2068\u2069]/g, "").toLowerCase(),
  people: JSON.parse(element.dataset.people),
}));

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const story of stories) {
    story.element.hidden = !words.every(word => story.text.includes(word))
      || (verdicts.size > 0 && !verdicts.has(story.element.dataset.verdict))
      || ![...people].every(id => story.people.includes(id));
  }
  for (const tale of document.querySelectorAll("article")) {
    tale.hidden = verdicts.size > 0 || !words.every(word => tale.textContent.toLowerCase().includes(word))
      || ![...people].every(id => JSON.parse(tale.dataset.people).includes(id));
  }
  for (const section of document.querySelectorAll("section"))
    section.hidden = !section.querySelector(".story:not([hidden])");
  document.getElementById("none").hidden = stories.some(story => !story.element.hidden);
}

function makeToggles(selector, key, chosen) {
  const toggles = document.querySelectorAll(selector);
  for (const toggle of toggles) {
    toggle.addEventListener("click", () => {
      if (!chosen.delete(toggle.dataset[key]))
        chosen.add(toggle.dataset[key]);
      for (const each of toggles)
        each.setAttribute("aria-pressed", chosen.has(each.dataset[key]));
      filter();
    });
  }
}

search.addEventListener("input", filter);
makeToggles("nav button", "verdict", verdicts);
makeToggles(".person", "id", people);
filter();
