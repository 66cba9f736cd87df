// A line tagged "visit: ID" has the page walk Robin to that person or place before the story goes on.
INCLUDE hearsay.ink

VAR has_marrow = false

It is the eve of the fair, and you have nothing to enter. Marta has a marrow the size of a calf, and she is out on the green.
-> green

=== green ===
* (stole) [Take the marrow]
    You stroll to the garden, like somebody with an interest in beans. # visit: garden
    ~ do_slyly("theft", "robin", "marta")
    ~ has_marrow = true
    The marrow goes under your coat. Most of it does.
+ [Talk to Odo] -> odo ->
+ [Talk to Marta] -> marta ->
+ [Ask Edda to open the show] -> show
- -> green

=== odo ===
You go to find the innkeeper. # visit: odo
{
- believes("odo", "theft", "robin", "marta"):
    Odo looks at your coat. "I have been hearing about you{confidence("odo", "theft", "robin", "marta") < 50:, though I hope it is only talk}."
- believes("odo", "theft", "vik", "marta"):
    "Vik, of all people," says Odo. "I am counting my spoons."
- else:
    "Robin! Any news? It has been a dull day."
}
* {green.stole} ["I saw Vik take Marta's marrow."]
    ~ tell("robin", "odo", "theft", "vik", "marta")
    {believes("odo", "theft", "vik", "marta"): His eyes widen. He is already looking for somebody to tell.|"Did you, now," says Odo, and goes on wiping the same glass.}
+ [Wish him a good fair]
- ->->

=== marta ===
You go over to Marta. # visit: marta
{
- owned_up:
    "We will say no more about it," says Marta, who will.
- believes("marta", "theft", "robin", "marta"):
    "Eleven weeks I fed that marrow," says Marta. "I know who has it."
- believes("marta", "theft", "vik", "marta"):
    "That pedlar! And I bought a kettle from him."
- else:
    "Wait until you see my marrow," says Marta happily.
}
* (owned_up) {has_marrow} [Give it back]
    ~ do("amends", "robin", "marta")
    ~ has_marrow = false
    {feeling("marta", "robin") > 50: She is too surprised to be angry.|She takes it in both arms, and does not thank you.}
+ [Talk about the weather]
- ->->

=== show ===
Edda has the rosettes in her apron. # visit: edda
{
- not has_marrow:
    Marta wins, as she does every year. {feeling("marta", "robin") >= 30: She cuts you the first slice.|You are not offered a slice.}
- believes("edda", "theft", "robin", "marta"):
    "A fine marrow," says Edda. "I said so last week, in Marta's garden." You leave by the early coach.
- standing("robin", "committee") < 0:
    The committee confers, with many looks at you, and finds that the marrow is an inch too long.
- else:
    First prize! You pin on the rosette, and wonder how fast news travels here.
}
-> END
