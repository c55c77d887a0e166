# TODO greet
