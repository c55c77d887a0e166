format: 2
extends: shadowing
summary: A narrower pass goes to a person.
