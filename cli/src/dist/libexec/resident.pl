# The launcher's side of the resident process, since a shell cannot open a socket and Java takes too long to start.
#   resident.pl HOME JAVA start PROGRAM...                      runs the process, apart from the terminal
#   resident.pl HOME JAVA ask FOLDER PWD LAUNCHER ARGUMENT...   has it do one command, or else starts cold
# Connection.java describes the messages.
use strict;

my ($home, $java, $action, @rest) = @ARGV;
my $socket;
delete $ENV{PERL_BADLANG};
$action eq 'start' ? start(@rest) : ask(@rest);

# What a running Java cannot change. A caller who differs in any of it would not get a cold start's result.
sub conditions {
    my $locale = $ENV{LC_ALL} || $ENV{LC_CTYPE} || $ENV{LANG} || 'C';
    return join "\n",
        'the installation=' . identity($home),
        'Java=' . identity($java),
        'the character set=' . ($locale =~ /^(C|POSIX)$|utf-?8/i ? 'UTF-8' : $locale),
        'the umask=' . umask,
        "the user's groups=$)",
        'the sandbox=' . join(',', map { readlink "/proc/self/ns/$_" } qw(mnt net user)),
        map { "$_=$ENV{$_}" } qw(JAVA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS TZ);
}

sub identity { join ':', (stat shift)[0, 1] }

sub start {
    require POSIX;
    POSIX::setsid();
    $ENV{GATEWRIGHT_CONDITIONS} = conditions();
    exec { $_[0] } @_;
    die "error: cannot run $_[0]: $!\n";
}

sub ask {
    my ($folder, $pwd, $launcher, @arguments) = @_;
    # Such a path, as of `<(command)`, means another file in another process.
    my $portable = !grep { m{(^|=)/(dev|proc)/} } @arguments;
    # The command that fills a pipe may itself need the resident process, so it goes first.
    if (-p STDIN && grep { $_ eq '-' } @arguments) {
        vec(my $input, 0, 1) = 1;
        select $input, undef, undef, undef;
    }
    $SIG{PIPE} = sub { };
    if ($portable && opendir my $here, '.') {
        my $agreed = eval { agree($folder, $pwd, @arguments) };
        alarm 0;
        relay() if $agreed;
        chdir $here or die "error: cannot return to $pwd: $!\n";
    }
    $ENV{GATEWRIGHT_RESIDENT} = 'off';
    exec '/bin/sh', $launcher, @arguments;
    die "error: cannot run $launcher: $!\n";
}

# Nothing is read or done until this has returned, so a cold start can still take over.
sub agree {
    my ($folder, $pwd, @arguments) = @_;
    my @caller = (conditions(), $pwd, identity('.'), -t STDOUT ? 1 : 0, -t STDERR ? 1 : 0);
    require Socket;
    $SIG{ALRM} = sub { die };
    alarm 2;
    # From within the folder, since a socket's path may have only about 100 bytes.
    chdir $folder and -O '.' and !((stat _)[2] & 077) or return;
    socket $socket, Socket::AF_UNIX(), Socket::SOCK_STREAM(), 0 or return;
    connect $socket, Socket::pack_sockaddr_un('socket') and binmode $socket or return;
    say_to_resident('Q', join "\0", @caller, scalar @arguments, @arguments, map { "$_=$ENV{$_}" } keys %ENV);
    my ($kind) = hear();
    return $kind eq 'R';
}

sub relay {
    binmode $_ for \*STDIN, \*STDOUT, \*STDERR;
    say_to_resident('D', '');
    while (my ($kind, $bytes) = hear()) {
        exit $bytes if $kind eq 'X';
        my $input = '';
        my $done = $kind eq 'I' ? defined sysread(STDIN, $input, 65536) : put($kind eq 'O' ? \*STDOUT : \*STDERR, $bytes);
        say_to_resident($done ? ('D', $input) : ('F', "$!"));
    }
    print STDERR "error: the resident process ended in the middle of the command, which may be partly done; run it again\n";
    exit 1;
}

sub say_to_resident { put($socket, pack 'a N/a*', @_) }

sub hear {
    my $head = take(5) // return;
    my ($kind, $length) = unpack 'a N', $head;
    my $bytes = take($length) // return;
    return ($kind, $bytes);
}

sub put {
    my ($handle, $bytes) = @_;
    while (length $bytes) {
        my $written = syswrite($handle, $bytes) // return;
        $bytes = substr $bytes, $written;
    }
    return 1;
}

sub take {
    my ($length, $bytes) = (shift, '');
    while (length($bytes) < $length) {
        sysread($socket, $bytes, $length - length($bytes), length($bytes)) or return;
    }
    return $bytes;
}
