package main

type problemInitCommand struct{}
