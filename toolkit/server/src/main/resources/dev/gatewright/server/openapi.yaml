openapi: 3.1.0
info:
  title: Gatewright
  version: "1"
  description: >-
    Decides whether an AI agent's "done" may be believed. Only a 200 carries a verdict. Once the server has a token,
    every route but /health needs it. Later releases may add fields to any response.
  license: {name: Apache-2.0, identifier: Apache-2.0}
servers:
  - url: http://127.0.0.1:7411
security:
  - {}
  - token: []
paths:
  /v1/check:
    post:
      operationId: check
      summary: Judge the evidence of one unit of work
      parameters:
        - name: subject
          in: query
          description: Count only the findings about this subject.
          schema: {type: string}
        - name: require
          in: query
          description: Block if one of these gates does not apply. They are added to those that the server requires.
          schema: {type: array, items: {type: string}}
        - name: from
          in: query
          description: The body's format, as `--from` names it. By default it is facts.
          schema: {type: string}
        - name: command
          in: query
          description: The command line that printed the body. It is read, and never run.
          schema: {type: string}
        - name: exit_code
          in: query
          description: That command's exit code, which it needs.
          schema: {type: integer}
        - name: format
          in: query
          description: That of the answer. `prompt` is what to tell the agent next.
          schema: {type: string, default: json, enum: [json, text, markdown, github, junit, sarif, prompt]}
      requestBody:
        required: true
        description: All the facts, oldest first, or the evidence that the query describes. The body may be compressed with gzip.
        content:
          application/json:
            schema: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Fact"}}
            example:
              - {type: suite_run, exit_code: 1}
              - {type: suite_run, exit_code: 0, scope: [tests/test_a.py]}
          application/jsonl:
            schema: {type: string, description: One fact on each line.}
          application/octet-stream: {}
      responses:
        "200":
          description: The verdict, whatever its decision.
          headers:
            Gatewright-Decision:
              description: The decision, in whatever format the body is.
              schema: {type: string, enum: [allow, wait, block, escalate]}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Verdict"}
            application/sarif+json: {}
            application/xml: {}
            text/markdown: {}
            text/plain: {}
        "400": {$ref: "#/components/responses/BadInput"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "500": {$ref: "#/components/responses/Undecided"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/Refused"}
  /v1/facts:
    post:
      operationId: facts
      summary: Turn one file, or one command's output, into facts
      parameters:
        - name: from
          in: query
          description: The body's format, as `--from` names it. By default it is told from the content.
          schema: {type: string}
        - name: command
          in: query
          description: The command line that printed the body. It is read, and never run.
          schema: {type: string}
        - name: exit_code
          in: query
          description: That command's exit code, which it needs.
          schema: {type: integer}
      requestBody:
        required: true
        description: The body may be compressed with gzip.
        content:
          application/octet-stream: {}
      responses:
        "200":
          description: As `gatewright facts` prints them.
          content:
            application/jsonl:
              schema: {type: string, description: One fact on each line.}
        "400": {$ref: "#/components/responses/BadInput"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/Refused"}
  /v1/hooks/{host}:
    post:
      operationId: hook
      summary: Answer an agent host's hook
      description: It reads the local files that the payload names, so it is shut unless the server has a token.
      security:
        - token: []
      parameters:
        - name: host
          in: path
          required: true
          schema: {type: string, enum: [claude-code, codex, gemini, copilot, qwen]}
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, description: The payload as the host sends it.}
      responses:
        "200":
          description: The reply, in the host's own protocol.
          content:
            application/json:
              schema: {type: object}
        "400": {$ref: "#/components/responses/BadInput"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "500": {$ref: "#/components/responses/Undecided"}
        "503": {$ref: "#/components/responses/Busy"}
        default: {$ref: "#/components/responses/Refused"}
  /v1/rules:
    get:
      operationId: rules
      summary: The rules and settings in force
      responses:
        "200":
          description: As `gatewright rules list --format json` prints them.
          content:
            application/json:
              schema: {type: object}
        default: {$ref: "#/components/responses/Refused"}
  /:
    get:
      operationId: page
      summary: The same listing, for people
      responses:
        "200":
          description: One page that needs no other file.
          content:
            text/html: {}
        default: {$ref: "#/components/responses/Refused"}
  /health:
    get:
      operationId: health
      summary: Whether the server is up, and how the last reload went
      responses:
        "200":
          description: A caller without the server's token gets only `status`.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
        default: {$ref: "#/components/responses/Refused"}
  /metrics:
    get:
      operationId: metrics
      summary: Metrics for Prometheus
      responses:
        "200":
          description: In the text format.
          content:
            text/plain: {}
        default: {$ref: "#/components/responses/Refused"}
  /openapi.yaml:
    get:
      operationId: description
      summary: This file
      responses:
        "200":
          description: OpenAPI 3.1.
          content:
            application/yaml: {}
        default: {$ref: "#/components/responses/Refused"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  responses:
    BadInput:
      description: The body or the query cannot be understood.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    TooLarge:
      description: The body passes --max-body, as sent or once decompressed.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    Undecided:
      description: A rule failed or ran past the deadline, or the decision could not be recorded.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    Busy:
      description: The server is overloaded or stopping. Ask again after Retry-After seconds.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    Refused:
      description: A missing or wrong token (401), a foreign Host or Origin (403), or another fault in the request.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    Fact:
      type: object
      description: Its other fields depend on its type, and an unknown one is refused.
      required: [type]
      properties:
        type: {type: string, examples: [suite_run]}
      additionalProperties: true
    Verdict:
      type: object
      required: [format, decision, engine, rules, settings, facts, gates, findings]
      properties:
        format: {type: integer, const: 1}
        decision: {type: string, enum: [allow, wait, block, escalate]}
        subject: {type: string}
        engine: {type: string}
        rules: {type: string, description: The digest of the rules and settings that gave it.}
        settings: {type: object, description: Those that are not at their defaults.}
        facts:
          type: object
          required: [count, digest]
          properties:
            count: {type: integer}
            digest: {type: string}
        gates:
          type: object
          additionalProperties: {type: string, enum: [applied, inert, "off"]}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
    Finding:
      type: object
      required: [gate, rule, code, effect, subject, message, remedy, data, evidence]
      properties:
        gate: {type: string}
        rule: {type: string}
        code: {type: string}
        effect: {$ref: "#/components/schemas/Effect"}
        would: {$ref: "#/components/schemas/Effect"}
        waived:
          type: object
          required: [by, reason]
          properties:
            by: {type: string}
            reason: {type: string}
        subject: {type: string}
        message: {type: string}
        remedy: {type: string}
        data: {type: object}
        evidence:
          type: array
          items:
            type: object
            required: [seq, type]
            properties:
              seq: {type: integer}
              type: {type: string}
              source: {type: string}
              ref: {type: string}
    Effect: {type: string, enum: [note, steer, wait, block, escalate]}
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, const: ok}
        engine: {type: string}
        rules: {type: string}
        reload:
          type: [object, "null"]
          description: Null until the pack is first edited.
          required: [outcome, at, problems]
          properties:
            outcome: {type: string, enum: [swapped, unchanged, refused]}
            at: {type: string, format: date-time}
            problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
    Error:
      type: object
      required: [error, problems]
      properties:
        error: {type: string, description: The problems as the command line prints them.}
        problems: {type: array, items: {$ref: "#/components/schemas/Problem"}}
    Problem:
      type: object
      required: [place, problem, fix]
      properties:
        place: {type: string}
        problem: {type: string}
        fix: {type: string}
