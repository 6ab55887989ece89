package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAdministratorManagesUsers(t *testing.T) {
	admin := start(t)
	r := admin.post("/users", `{"username": "Zoe+1@uni.edu", "role": "student", "name": "Zoë", "password": "a long password"}`).
		want(201, `"name":"Zoë"`, `"role":"student"`).without("password", "argon2")
	admin.get(strings.TrimPrefix(r.header.Get("Location"), "/api/v1")).want(200, r.text("id"))
	admin.get("/users/zoe%2B1%40uni.edu").want(200, r.text("id"))
	admin.post("/users", `{"username": "zoe+1@UNI.edu"}`).want(409, `"field":"username"`)
	admin.get("/users/nobody").want(404, "nobody")

	ada := admin.user("ada", "student")
	admin.get("/users?search=zo").want(200, "Zoë").without(`"ada"`, "argon2")
	ada.get("/me").want(200, `"username":"ada"`)
	ada.get("/users").want(403)
	ada.get("/users/Zoe+1@uni.edu").want(404).without("Zoë")
	ada.post("/users", `{}`).want(403)
	ada.do("PATCH", "/users/ada", `{"role": "admin"}`).want(403)

	admin.do("PATCH", "/users/ada", `{"name": "Ada"}`).want(200, `"role":"student"`)
	admin.do("PATCH", "/users/ada", `{"disabled": true}`).want(200, `"disabled":true`, `"name":"Ada"`)
	ada.get("/me").want(401)
	admin.do("PATCH", "/users/ada", `{"disabled": false, "role": "admin"}`).want(200)
	ada.get("/me").want(401)
	ada = admin.tokenOf("ada")
	ada.get("/users").want(200)
	ada.do("PATCH", "/users/ada", `{"role": "student"}`).want(409, "last administrator")
}

func TestPasswords(t *testing.T) {
	admin := start(t)
	ada := admin.user("ada", "student")
	ada.do("PUT", "/users/ada/password", `{"password": "the first password"}`).want(403)
	admin.do("PUT", "/users/ada/password", `{"password": "x"}`).want(422, `"field":"password"`)
	admin.do("PUT", "/users/ada/password", `{"password": "the first password"}`).want(204)
	ada.get("/me").want(401)
	ada = admin.tokenOf("ada")

	const change = `{"current_password": "the first password", "password": "the second password"}`
	ada.do("PUT", "/me/password", change).want(204)
	ada.do("PUT", "/me/password", change).want(422, `"field":"current_password"`).without("the first password")

	ada.post("/users/ada/password-reset", "").want(403)
	admin.post("/users/ada/password-reset", "").want(201, `"url":"`+admin.url+"/welcome/")
	ada.get("/me").want(401)
}

func TestPagingNeitherSkipsNorRepeats(t *testing.T) {
	admin := start(t)
	ada := admin.user("ada", "student")
	for i := range 6 {
		admin.post("/users", fmt.Sprintf(`{"username": "%c%d"}`, "bB"[i%2], i)).want(201)
		ada.post("/users/ada/tokens", `{"name": "one more"}`).want(201)
		ada.post("/submissions", nimAnswer).want(201)
	}
	for path, field := range map[string]string{
		"/users": "username", "/users/ada/tokens": "id", "/problems": "slug", "/problems/nim-game/tests": "id", "/submissions": "id",
	} {
		whole := admin.all(path, field)
		for _, limit := range []int{1, 3, len(whole)} {
			if got := admin.walk(fmt.Sprint(path, "?limit=", limit), field, func() {}); len(whole) < 5 || !slices.Equal(got, whole) {
				t.Errorf("%s by %d: got %v, want %v", path, limit, got, whole)
			}
		}
	}
	before := ada.all("/submissions", "id")
	if got := ada.walk("/submissions?limit=2", "id", func() { ada.post("/submissions", nimAnswer).want(201) }); !slices.Equal(got, before) {
		t.Errorf("while submitting: got %v, want %v", got, before)
	}
}
