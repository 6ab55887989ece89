package main

type problemVerifyCommand struct{}
