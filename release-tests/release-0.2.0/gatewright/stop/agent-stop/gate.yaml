format: 2
summary: An agent is sent back on evidence that its work is unverified. Where there is only doubt, the person is told.
applies_to: [agent_turn, agent_stop]
settings:
  max_idle_blocks:
    default: 3
    min: 1
    about: After this many blocks in a row with no new evidence, the agent may stop.
  max_blocks:
    default: 7
    min: 1
    about: After this many blocks in a row, new evidence or not, the agent may stop. Claude Code gives up at 8, and tells nobody.
  require_tests:
    default: true
    about: Whether changed code should be tested. Turn it off in a project that has no tests.
  code_kinds:
    default: [source, test]
    about: The kinds of file that are code. What no language claims is `source`.
  not_code:
    default:
      - '**/.*'
      - '**/.*/**'
      - '**/*.{example,sample,template,dist,env,patch,diff,out}'
      - '**/{Dockerfile,Containerfile}*'
      - '**/*.{Dockerfile,dockerfile,tf,tfvars,hcl,service,jsonc,json5,webmanifest,mod}'
      - '**/*.{css,scss,sass,less,html,htm,tex,bib,org,mdc,mmd,puml,drawio,excalidraw}'
      - '**/*.{strings,stringsdict,xcstrings,pbxproj,xcconfig,xcscheme,entitlements,storyboard,xib,resx,arb,sln,slnx}'
    about: Globs of the files that are no code, whatever their kind.
  doubts:
    default: [outcome-unseen, output-unread, no-tests-ran, suite-shrank, build-not-run, build-unseen]
    about: The codes of findings that block a `check`, but are only told at a stop.
  notes:
    default: [test-removed, test-skipped, assertion-changed, check-loosened, new-test-not-run, flaky-test,
      many-tests-skipped, inherited-failures]
    about: The codes of the notes that the person is told of.
  claims:
    default: [tests pass, tests passed, tests passing, test passes, test passed, tests are passing, tests are green,
      tests green, tests succeed, tests succeeded, suite passes, suite passed, suite is passing, suite is green,
      specs pass, specs passed, specs passing]
    about: Phrases that claim passing tests. Letter case, and words such as "all", "now" and "still", do not count.
  hedges:
    default: [not, never, cannot, "n't", if, whether, unless, until, once, when, before, earlier, previously, should, will,
      would, could, might, may, must, expect, ensure, ensures, make, makes, need, needs, to confirm, to verify, to check,
      ci, pipeline, github, reports, reported, says, said]
    about: A sentence with one of these words claims nothing.
owns:
  AgentEdit.checkout: It joins the edits, runs and findings of one checkout.
  AgentRun.checkout: It joins the edits, runs and findings of one checkout.
  WorkFinding.checkout: It joins the edits, runs and findings of one checkout.
  WorkFinding.code: Each rule on findings names the codes that it speaks of.
  WorkFinding.effect: It says whether a finding is advice, and then how it is answered.
  AgentEdit.author: What git writes is no edit of the agent's, but can bring another worktree's edits here.
  AgentEdit.status: It tells a file that is as it was, a scratch file and a new one.
  AgentRun.passed: It gives a run its outcome, and shows whether a later run was as large.
  AgentRun.failed: It gives a run its outcome, and shows whether two runs failed alike.
  AgentRun.failedTests: One run's list is compared with an earlier run's, and with a later run's passes.
  AgentRun.ended: It gives a run its outcome, and tells a run that was cut off.
