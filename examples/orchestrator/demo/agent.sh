# Stands in for an agent, which would get its prompt on standard input. Each turn is scripted.
echo turn >> ../turns
case $(($(wc -l < ../turns))) in
    1) printf '# TODO %s\n' parse trim greet print flush > greet.sh ;;
    2) echo 'echo hi' > greet.sh ;;
    *) echo 'echo hello' > greet.sh ;;
esac
