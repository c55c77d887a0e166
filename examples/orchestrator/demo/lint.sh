# Prints a line for each error, and fails if there is one.
! grep -Hn TODO ./*.sh
