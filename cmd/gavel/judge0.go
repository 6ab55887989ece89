package main

import "gavel/web"

type judge0Flags struct{}

func (judge0Flags) config() web.Judge0 { return web.Judge0{} }
