format: 2
summary: Uses what the others offer.
applies_to: [file]
