package api_test

import "testing"

func TestCounterexamples(t *testing.T) {
	const setting = "/problems/nim-game/counterexamples"
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	submit := func(name string) string {
		return "/submissions/" + ada.post("/submissions", code(t, name)).want(201).text("id") + "/counterexample?wait=60"
	}

	mistaken := submit("last_stone_loses.py")
	ada.get(mistaken).want(200, `"status":"found"`, `"verdict":"wrong_answer"`, `"minimal":true`, `"mistake":"last-stone-loses"`,
		`"hint":"You let the player who takes the last stone lose`).without(`"explanation":""`, `"tried":0`, "null")
	ada.get(submit("crashes_from_seven.py")).want(200, `"status":"found"`, `"input":{"n":7}`, `"expected":true`, `"actual":null`,
		`"verdict":"runtime_error"`, "IndexError", `"hint":null`)
	ada.get(submit("right.py")).want(200, `"status":"none"`, `"input":null`, "Only a wrong answer")

	admin.post("/problems/nim-game/tests", `{"input": {"n": 123456791}}`).want(201)
	ada.get(submit("wrong_on_one.py")).want(200, `"status":"none"`, "No wrong answer or crash showed").without("123456791")

	admin.do("PUT", setting, `{}`).want(422, "enabled is missing")
	admin.do("PUT", setting, `{"enabled": false}`).want(200)
	admin.get(setting).want(200, `"enabled":false`)
	ada.get(mistaken).want(200, `"status":"none"`, "turned off", `"input":null`, `"hint":null`)
	admin.do("PUT", setting, `{"enabled": true}`).want(200)
	ada.get(mistaken).want(200, `"status":"found"`)
}
