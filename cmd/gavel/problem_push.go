package main

type problemPushCommand struct{}
