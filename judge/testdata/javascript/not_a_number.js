var new21Game = () => 0 / 0;
// problem: new-21-game
// verdict: wrong_answer
// shows: must return float, not NaN
// hides: JSON
