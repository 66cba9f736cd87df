extends "harness.gd"
## Tries the calls that a dialogue makes.

var society
var dialogue
var problems = []


func test_a_lie_is_believed_by_a_friend():
	open_inn()
	check(not dialogue.believes("zoë", "theft", "vik", "you"), "nothing is believed at first")
	check(dialogue.tell("you", "zoë", "theft", "vik", "you"), "it is told")
	check(dialogue.believes("zoë", "theft", "vik", "you"), "it is believed at once")
	check(dialogue.confidence("zoë", "theft", "vik", "you") in range(20, 100), "but not for certain")
	check(not dialogue.believes("zoë", "not theft", "vik", "you"), "its denial is not")


func test_a_deed_is_seen():
	open_inn()
	dialogue.do("sneeze", "vik")
	dialogue.do("theft", "vik", "zoë")
	dialogue.do_slyly("theft", "you", "zoë")
	check_equal(dialogue.confidence("you", "sneeze", "vik"), 100, "a deed may have no target")
	check(dialogue.believes("zoë", "theft", "vik", "zoë"), "a target notices")
	check(not dialogue.believes("zoë", "theft", "you", "zoë"), "but not what is sly")
	check(dialogue.believes("vik", "theft", "you", "zoë"), "which an onlooker sees")


func test_feelings_and_standings_are_whole_numbers():
	open_inn()
	society.send({"member": {"who": "you", "group": "guild", "standing": -30}})
	check_equal([dialogue.feeling("zoë", "you"), dialogue.feeling("you", "zoë")], [81, -11], "each way")
	check_equal(dialogue.feeling("vik", "you"), 0, "a stranger feels nothing")
	check_equal(dialogue.standing("you", "guild"), -30, "a standing")
	check_equal(problems, [], "nothing has failed")


func test_a_line_is_chosen_and_said():
	open_inn()
	var heard = []
	society.said.connect(func(who, line): heard.append([who, line["to"], line["text"]]))
	check_equal(dialogue.line("greeting", ["zoë", "vik"]), "Welcome.", "the plain line")
	dialogue.do("theft", "vik", "zoë")
	check(dialogue.holds("@zoë believes theft(@vik, _)") and not dialogue.holds("@zoë believes theft(@you, _)"), "conditions")
	dialogue.say("greeting", ["zoë", "vik"])
	society.advance(0.1)
	check_equal(heard, [["zoë", "vik", "Thief!"]], "the particular one is said")
	check("robbed you" in dialogue.view("zoë")["text"], "a view")


func test_small_talk_brings_the_reply_and_the_news_once():
	open_inn()
	society.small_talk = true
	society.start()
	var speakers = []
	society.said.connect(func(who, _line): speakers.append(who))
	dialogue.tell("you", "zoë", "theft", "vik", "you")
	society.advance(0.05)
	check_equal(speakers.slice(0, 2), ["you", "zoë"], "each speaks in turn")


func test_a_mistyped_id_is_reported():
	open_inn()
	check(not dialogue.believes("vic", "sneeze", "you") and not dialogue.do("sneeze", "vic"), "false is given")
	check_equal([dialogue.feeling("you", "vic"), dialogue.standing("you", "gild")], [0, 0], "0 is given")
	check_equal(problems.map(func(text): return text.get_slice('"', 1)), ["vic", "vic", "vic", "gild"], "each is named")


## The dialogue stays, as an autoload does when the scene changes.
func open_inn():
	if dialogue == null:
		dialogue = HearsayDialogue.new()
		root.add_child(dialogue)
	else:
		society.free()
	society = HearsaySociety.new()
	society.scenario = "res://tests/inn.hearsay"
	society.autostart = false
	society.failed.connect(problems.append)
	root.add_child(society)
	society.start()
