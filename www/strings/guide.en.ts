// The rules and the lessons in English.

import type { LessonName, Variant } from "../generated/table.js";

type Paragraph = [heading: string, text: string];

const ruleBook: Record<Variant | "common", Paragraph[]> = {
  "shesh-besh": [
    ["Set-up", "Each side has two checkers on its 24-point, five on 13, three on 8 and five on 6."],
    ["Closed points", "You cannot stop on a point that holds two or more opposing checkers."],
    [
      "Hitting",
      "Stop on a lone opposing checker and it goes to the bar, in the middle. Its owner moves nothing else until it has entered again, in the furthest quarter.",
    ],
    ["Score", "A win is 1 point. It is a mars, for 2, if the loser has borne off nothing. There is no doubling cube."],
  ],
  mahbousa: [
    ["Set-up", "All fifteen checkers start on the side’s 24-point. There is no bar."],
    [
      "Pinning",
      "Stop on a lone opposing checker and it is pinned until your last checker leaves it. A point is closed to you if it holds two opposing checkers, or one of yours is pinned there. With a checker pinned, you cannot bear off.",
    ],
    [
      "The mother",
      "Your last checker on the starting point is the mother. Tables differ here. At this one, pinning it wins 2 points as soon as your own starting point is empty. If both mothers are pinned, the game is void.",
    ],
    ["Score", "Any other win is 1 point, or 2 for a mars, when the loser has borne off nothing."],
  ],
  "tawla-31": [
    ["Set-up", "All fifteen checkers start on the side’s 24-point. Nothing is hit or pinned."],
    ["Closed points", "A single opposing checker closes a point. You may hold any number of points in a row."],
    [
      "The first runner",
      "Tables differ here. At this one, only your first checker moves until it is home. The others are free at once, for the rest of that roll too.",
    ],
    ["Score", "The winner scores a point for each checker that the loser has not borne off. A match goes to 31."],
  ],
  common: [
    [
      "The aim",
      "Take your fifteen checkers round to your last quarter, your home, and bear them off before your opponent does.",
    ],
    ["Starting", "One die is thrown for each side, and again on a tie. The higher starts, and rolls both dice afresh."],
    [
      "Moving",
      "Each die moves one checker that many points. One checker can take both, if it can stop in between. A double is played four times.",
    ],
    ["Every die", "Play as many dice as you can. If either can be played but not both, play the larger."],
    [
      "Bearing off",
      "Once all your checkers are home, a die takes one off the point of its number. A larger die takes one off your highest point. You may move inside home instead.",
    ],
  ],
};

const lessons: Record<LessonName, Paragraph> = {
  move: [
    "Moving",
    "You are White. Each die moves one checker towards point 1. Tap a ringed checker and then a lit point, once for each die.",
  ],
  sum: ["The sum", "One checker can take both dice. Run one from 24 all the way to 13."],
  closed: [
    "Closed points",
    "Two opposing checkers close a point, so the 5 cannot go from 24 to 19. Get from 24 to 16 by playing the 3 first.",
  ],
  double: ["Doubles", "A double is played four times. Make four moves of 6."],
  hit: ["Hitting", "Black has a lone checker on 7. Land on it with the 6 to send it to the bar, then play the 2."],
  enter: [
    "Entering",
    "You have been hit, and must enter before anything else. Point 19 is closed to the 6, so enter on 22 with the 3, then play the 6.",
  ],
  off: ["Bearing off", "All your checkers are home. Bear off two, from 6 and from 4: tap each, then the lit tray."],
  mars: ["Mars", "Black has borne off nothing. Take off your last two checkers for a mars, worth two points."],
  pin: [
    "Pinning",
    "In Mahbousa a lone checker is pinned where it stands. Land on the one on 8 with the 5. Stay there, and play the 2 with another.",
  ],
  mother: [
    "The mother",
    "Black’s last checker on its starting point, your 1, is the mother. Pin it with the 6 and play the 2, and you win two points.",
  ],
  runner: [
    "The first runner",
    "In Tawla 31 only your first checker moves until it is home. Get it there with the 6, and the others are free for the 3.",
  ],
  wall: [
    "Walls",
    "One checker closes a point. Move from 12 to 7 and from 10 to 6, and you hold six points in a row that nothing can pass.",
  ],
};

export const enGuide = {
  rules: "Rules",
  ruleBook,
  inAllGames: "In all three games",
  lessons,
};
