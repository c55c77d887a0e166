package dev.gatewright.adapters.orchestrators;

import static dev.gatewright.adapters.orchestrators.Fixtures.show;
import static dev.gatewright.adapters.orchestrators.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatewright.facts.Fact;
import dev.gatewright.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The run was made in {@code /project}, and its session ran from second 100 to second 200. */
class BmadLoopTest {
    private static final String DEV = "2-4-cart-dev-1";
    private static final String SPECS = "/project/_bmad-output/implementation-artifacts/";
    private static final String DONE = "---\nstatus: done\n---\n## Auto Run Result";

    @TempDir
    Path project;

    private Path run;
    private Map<String, String> environment = Map.of();

    @BeforeEach
    void completeOneSession() {
        run = project.resolve(".bmad-loop/runs/r");
        state("'finished':true", "'phase':'done'");
        journal(start(DEV, "dev"), end("'status':'completed'"));
    }

    @Test
    void lets_a_session_supersede_only_the_last_of_its_role_and_label() {
        journal(
                start(DEV, "dev"),
                "{'ts':1",
                "",
                start("2-4-cart-review-1", "Review "),
                start("2-4-cart-tea.atdd-1", "dev"),
                start("2-4-cart-dev-2-g1", "dev"));

        assertThat(show(read(), "session", "session", "label", "supersedes"))
                .containsExactly(
                        DEV + " - -",
                        "2-4-cart-review-1 - -",
                        "2-4-cart-tea.atdd-1 tea.atdd -",
                        "2-4-cart-dev-2-g1 - " + DEV);
    }

    @Test
    void starts_afresh_when_an_id_is_launched_again() {
        journal(start(DEV, "dev"), end("'status':'crashed'"), start(DEV, "dev").replace("100", "300.25"));
        event(run, 150, "'event':'Stop'");

        assertThat(show(read(), "session", "launched_at")).containsExactly("1970-01-01T00:05:00.250Z");
        assertThat(show(read(), "session_end")).isEmpty();
        assertThat(show(read(), "hook_event")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"spec-cart.md, spec-cart.md", "out/bmad-dev-auto-result-2-4.md, -", "bmad-build-auto-result-x.md, -"})
    void never_takes_the_fallback_file_for_the_spec(String recorded, String spec) {
        state("'finished':true", "'phase':'done','worktree_path':'/tree','spec_file':'" + recorded + "'");

        assertThat(show(read(), "session", "spec", "cwd")).containsExactly(spec + " /tree");
    }

    @Test
    void takes_the_spec_from_the_prompt_where_the_state_has_none() {
        journal(start(DEV, "dev").replace("auto 2-4-cart", "auto /project/cart.md - review it"));

        assertThat(show(read(), "session", "spec")).containsExactly("/project/cart.md");
    }

    @Test
    void offers_its_own_spec_and_whatever_was_written_while_it_ran() throws IOException {
        spec("spec-2-4-cart-v2.md", 900, DONE);
        spec("spec-2-41-other.md", 150, DONE);
        spec("spec-2-5-later.md", 201, DONE);
        spec("spec-2-3-earlier.md", 99, DONE);
        spec("bmad-dev-auto-result-2026-08-01.md", 150, "---\nstatus: blocked\n---");

        assertThat(show(read(), "artifact", "path", "story", "status", "marked"))
                .containsExactly(
                        SPECS + "bmad-dev-auto-result-2026-08-01.md - blocked true",
                        SPECS + "spec-2-4-cart-v2.md 2-4-cart done true",
                        SPECS + "spec-2-41-other.md - done true");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "---;status: In-Review;---;## Auto Run Result;Status: done | in-review true",
                "---;status: [;---;## Auto Run Result;- **Status:** Blocked | blocked true",
                "## Auto Run Result;status: blocked;## Auto Run Result;**Status**: done;status: x | done true",
                "## Auto Run Result;## Notes;status: done | unknown true",
                "````;```;## Auto Run Result;status: done;```` | unknown false",
                "~~~;```;~~~;## Auto Run Result;status: done | done true",
                "## auto run result; ## Auto Run Result;status: done | unknown false"
            })
    void reads_the_status_and_marker_of_a_spec(String lines, String expected) throws IOException {
        spec("notes.md", 150, lines.replace(";", "\r\n"));

        assertThat(show(read(), "artifact", "status", "marked")).containsExactly(expected);
    }

    @Test
    void finds_the_configured_spec_folder_after_the_worktree_is_gone() {
        state("'finished':true", "'phase':'done','worktree_path':'/project/trees/a'");
        write(project, "_bmad/bmm/config.yaml", "implementation_artifacts: '{project-root}/specs'");
        write(project, "specs/2-4-cart.md", DONE);

        assertThat(show(read(), "artifact", "path")).containsExactly("/project/trees/a/specs/2-4-cart.md");
    }

    @Test
    void lets_the_recorded_result_stand_in_for_a_spec_that_is_gone_or_has_changed_since() throws IOException {
        state(
                "'finished':true",
                "'phase':'done','sessions':[{'task_id':'" + DEV + "','status':'completed',"
                        + "'result_json':{'status':'done','spec_file':'" + SPECS + "x.md'}}]");
        assertThat(show(read(), "artifact", "path", "status")).containsExactly(SPECS + "x.md done");

        spec("x.md", 900, "---\nstatus: blocked\n---");
        assertThat(show(read(), "artifact", "path", "status")).containsExactly(SPECS + "x.md done");

        spec("x.md", 150, "---\nstatus: blocked\n---");
        assertThat(show(read(), "artifact", "path", "status")).containsExactly(SPECS + "x.md blocked");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'workflow':'triage'} | done",
                "{} | unknown",
                "{'status':'done','escalations':[{'severity':'CRITICAL'}]} | blocked"
            })
    void reads_the_result_in_the_folder_of_the_task(String result, String status) {
        journal(start(DEV, "triage"), end("'status':'completed'"));
        write(run, "tasks/" + DEV + "/result.json", result);

        assertThat(show(read(), "artifact", "location", "status")).containsExactly("task " + status);
    }

    @Test
    void marks_the_result_json_of_a_dev_session_as_unread() {
        write(run, "tasks/" + DEV + "/result.json", "{'status':'done'}");

        assertThat(show(read(), "artifact", "location", "unread")).containsExactly("task true");
    }

    @Test
    void refuses_a_torn_file_only_where_bmad_loop_needed_it() {
        write(run, "tasks/" + DEV + "/result.json", "{'status':");
        write(run, "tasks/" + DEV + "/session-lifecycle.jsonl", "{'ts':", "[]");
        write(run, "events/1.json", "{'event':");
        write(run, "events/2.json", "{'event':'Stop'}");
        write(project, SPECS.substring("/project/".length()) + "sprint-status.yaml", "[");
        assertThat(show(read(), "artifact")).isEmpty();

        journal(start(DEV, "triage"), end("'status':'crashed'"));
        assertThat(show(read(), "artifact")).isEmpty();

        journal(start(DEV, "triage"), end("'status':'completed'"));
        assertThatThrownBy(this::read).hasMessageContaining("result.json:1");
    }

    @Test
    void tells_the_files_that_the_run_read_from_those_that_it_did_not() throws IOException {
        spec("other.md", 150, DONE);
        spec("spec-2-4-cart.md", 900, "---\nstatus: done\n---");
        state(
                "'finished':true",
                "'phase':'done','sessions':[{'task_id':'" + DEV + "','status':'completed',"
                        + "'result_json':{'status':'done','spec_file':'" + SPECS + "other.md'}}]");

        assertThat(show(read(), "artifact", "path", "modified_at", "unread", "owed"))
                .containsExactly(
                        SPECS + "other.md 1970-01-01T00:02:30Z - -",
                        SPECS + "spec-2-4-cart.md 1970-01-01T00:15:00Z true true");
        assertThat(show(read(), "session_end", "at")).containsExactly("1970-01-01T00:03:20Z");
    }

    @ParameterizedTest
    @CsvSource({"150, true", "50, -"})
    void learns_from_this_launch_alone_that_a_spec_was_only_touched(int second, String unchanged) throws IOException {
        spec("x.md", 150, DONE);
        write(
                run,
                "tasks/" + DEV + "/session-lifecycle.jsonl",
                "{'ts':" + second + "000000000,'event':'frontmatter-unmodified-refused','spec':'" + SPECS + "x.md'}");

        assertThat(show(read(), "artifact", "unchanged")).containsExactly(unchanged);
    }

    @Test
    void knows_a_story_by_its_whole_key_and_never_by_a_slug() throws IOException {
        spec("spec-3-2-1-backup.md", 150, DONE);
        spec("spec-7-3-export.md", 150, DONE + "\nStatus: blocked");
        spec("sprint-status.yaml", 0, "development_status: {3-2-login: done, 7-3-export: backlog}");

        assertThat(show(read(), "artifact", "story", "summary_status")).containsExactly("- -", "7-3-export blocked");
    }

    @Test
    void looks_only_among_the_stories_in_stories_mode() throws IOException {
        state("'finished':true,'source':'stories','spec_folder':'epic'", "'phase':'done'");
        journal(start(DEV, "dev").replace("auto 2-4-cart", "auto Story id: 2-4-cart. Halt after planning."));
        spec("spec-2-4-cart.md", 150, DONE);
        write(project, "epic/stories/2-4-cart-slug.md", DONE);
        write(project, "epic/stories/notes.md", DONE);

        assertThat(show(read(), "artifact", "story")).containsExactly("2-4-cart", "notes.md");
        assertThat(show(read(), "session", "waits_at")).containsExactly("ready-for-dev");
    }

    @ParameterizedTest
    @CsvSource({"story-done, true", "story-deferred, -", "note, -", "resume-restart, true"})
    void calls_a_failed_workflow_advisory_once_its_story_goes_on(String next, String advisory) {
        String row = "{'kind':'%s','story_key':'2-4-cart'}";
        journal(start(DEV, "dev"), end("'status':'crashed'"), row.formatted("workflow-end"), row.formatted(next));

        assertThat(show(read(), "session", "advisory")).containsExactly(advisory);
    }

    @Test
    void measures_the_pane_log_where_there_is_one() {
        assertThat(show(read(), "pane_log", "bytes")).isEmpty();
        write(run, "logs/" + DEV + ".log", "");
        assertThat(show(read(), "pane_log", "bytes")).containsExactly("0");
        journal(start(DEV, "dev"), end("'status':'crashed','log_task':'" + DEV + "','log_pos':2"));
        assertThat(show(read(), "pane_log", "bytes")).containsExactly("2");
        journal(start(DEV, "dev"), end("'status':'crashed','log_task':'another','log_pos':999"));
        assertThat(show(read(), "pane_log", "bytes")).containsExactly("0");
        journal(start(DEV, "dev").replace("claude", "opencode-http"));
        assertThat(show(read(), "pane_log", "bytes")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'completed' | stopped",
                "'over_budget' | killed",
                "'crashed' | crashed",
                "'aborted' | interrupted",
                "'timeout','env_fault':true | interrupted"
            })
    void translates_how_a_session_ended(String status, String outcome) {
        journal(start(DEV, "dev"), end("'status':" + status));
        event(run, 150, "'event':'Stop'");

        assertThat(show(read(), "session_end", "outcome")).containsExactly(outcome);
    }

    @Test
    void sees_through_a_completion_that_followed_a_death() {
        assertThat(show(read(), "session_end", "outcome")).containsExactly("crashed");

        journal(
                start(DEV, "dev"),
                "{'kind':'session-rescued-post-kill','task_id':'" + DEV + "'}",
                end("'status':'completed'"));
        assertThat(show(read(), "session_end", "outcome")).containsExactly("killed");
    }

    @Test
    void reads_events_from_both_places_and_drops_those_of_other_agents() {
        environment = Map.of("XDG_STATE_HOME", project.toString(), "HOME", "/nowhere");
        Path outside = project.resolve("bmad-loop/ea0135bca5e3bd81/r");
        journal(start(DEV, "dev").replace("claude", "copilot"));
        event(run, 101, "'event':'SessionStart','session_id':'parent'");
        event(outside, 110, "'event':'Stop','session_id':'nested','transcript_path':'t'");
        event(outside, 120, "'event':'Stop','session_id':'parent'");
        event(outside, 130, "'event':'Stop','session_id':'parent','transcript_path':'t'");
        write(outside, "events/140.json.tmp", "{");

        assertThat(show(read(), "hook_event", "event")).containsExactly("SessionStart", "Stop");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'finished':true | escalated | 2-4-cart failed",
                "'finished':true | deferred | 2-4-cart failed",
                "'finished':true | awaiting-operator | 2-4-cart pending",
                "'finished':false | done | run:r running",
                "'paused_reason':'epic' | done | run:r pending",
                "'crashed':true | done | run:r failed",
                "'stopped':true | done | run:r failed"
            })
    void reports_a_story_or_run_that_is_not_done(String flags, String phase, String expected) {
        state(flags, "'phase':'" + phase + "'");

        assertThat(show(read(), "task_state", "task", "status")).last().isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"## Operator Confirmation, succeeded", "## Notes, pending"})
    void sees_in_the_spec_that_a_person_has_confirmed_a_parked_story(String heading, String status) throws IOException {
        state("'finished':true", "'phase':'awaiting-operator','spec_file':'" + SPECS + "x.md'");
        spec("x.md", 900, DONE + "\n" + heading);

        assertThat(show(read(), "task_state", "status")).containsExactly(status);
    }

    @Test
    void refuses_a_journal_that_is_foreign_or_has_lost_a_session() {
        state("'finished':true", "'phase':'done','sessions':[{'task_id':'lost','status':'completed'}]");
        assertThatThrownBy(this::read).hasMessageContaining("no `session-start` for `lost`");
        journal("{'kind':'run-start'}");
        assertThatThrownBy(this::read).hasMessageContaining("no `session-start` for story `2-4-cart`");
        journal("{'type':'suite_run'}");
        assertThatThrownBy(this::read).hasMessageContaining("no row of a bmad-loop journal");
    }

    @Test
    void refuses_a_time_in_another_unit() {
        journal(start(DEV, "dev").replace("100", "1785579300000"));

        assertThatThrownBy(this::read).hasMessageContaining("journal.jsonl:1: `ts` is out of range");
    }

    @Test
    void asks_for_an_archive_to_be_unpacked() {
        run = write(project, ".bmad-loop/archive/r.tar.gz", "");

        assertThat(Orchestrators.bmadLoop(environment).recognises(Input.of(run)))
                .isTrue();
        assertThatThrownBy(this::read).hasMessageContaining("tar -xzf");
    }

    private List<Fact> read() {
        return Orchestrators.bmadLoop(environment).read(Input.of(run));
    }

    private void state(String flags, String story) {
        write(
                run,
                "state.json",
                "{'run_id':'r','project':'/project'," + flags + ",'tasks':{'2-4-cart':{" + story + "}}}");
    }

    private void journal(String... rows) {
        write(run, "journal.jsonl", rows);
    }

    private void spec(String name, long second, String text) throws IOException {
        Path file = write(project, SPECS.substring("/project/".length()) + name, text);
        Files.setLastModifiedTime(file, FileTime.from(Instant.ofEpochSecond(second)));
    }

    private static void event(Path folder, int second, String fields) {
        write(
                folder,
                "events/" + second + ".json",
                "{'ts':" + second + "000000000,'task_id':'" + DEV + "'," + fields + "}");
    }

    private static String start(String id, String role) {
        return "{'ts':100,'kind':'session-start','task_id':'" + id + "','role':'" + role
                + "','adapter':'claude','story_key':'2-4-cart','prompt':'/bmad-dev-auto 2-4-cart'}";
    }

    private static String end(String fields) {
        return "{'ts':200,'kind':'session-end','task_id':'" + DEV + "'," + fields + "}";
    }
}
