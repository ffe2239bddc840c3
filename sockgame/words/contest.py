"""What a match and a race both say."""

HOW_TO_START = {
    "blocks": "Searching hands on the buttons",
    "slap": "Hands off the buttons until you have it",
    "referee": "Hands out of the socks until GO",
}
