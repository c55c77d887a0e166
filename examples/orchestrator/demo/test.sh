[ "$(sh greet.sh)" = hello ]
