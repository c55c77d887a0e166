package dev.gatewright.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gatewright.errors.GatewrightException;
import dev.gatewright.errors.InputException;
import dev.gatewright.errors.Problem;
import dev.gatewright.project.Caller;
import dev.gatewright.server.Routes.Route;
import dev.gatewright.text.Limits;
import dev.gatewright.text.Spelling;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Takes each request through the guards to its route, and turns whatever goes wrong into a status that is not 2xx. */
final class Dispatcher extends Handler.Abstract {
    private static final String NO_ROUTE = "none";

    private final Access access;
    private final Routes routes;
    private final Metrics metrics;
    private final Caller caller;
    private final Semaphore places;
    private final int maxBytes;
    private final Heap heap = new Heap(Runtime.getRuntime().maxMemory(), OldObjects::look);

    Dispatcher(Capacity capacity, Access access, Routes routes, Metrics metrics, Caller caller) {
        this.access = access;
        this.routes = routes;
        this.metrics = metrics;
        this.caller = caller;
        this.places = new Semaphore(capacity.maxRequests());
        this.maxBytes = capacity.maxBytes();
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        Route route = routes.at(request.getHttpURI().getPath());
        Reply reply;
        try {
            reply = answer(request, route);
        } catch (RuntimeException | Error failure) {
            reply = replyTo(failure);
        }
        if (route != null && reply.status() == HttpStatus.METHOD_NOT_ALLOWED_405) {
            response.getHeaders().put(HttpHeader.ALLOW, route.method());
        }
        long nanos = System.nanoTime() - request.getHeadersNanoTime();
        metrics.answered(route == null ? NO_ROUTE : route.path(), reply.status(), nanos);
        send(reply, response, reply.status() == HttpStatus.OK_200 ? callback : afterDraining(request, callback));
        return true;
    }

    /** For what Jetty itself refuses: broken HTTP, and requests that come while it stops. */
    static boolean handleError(Request request, Response response, Callback callback) {
        int status = response.getStatus();
        Object reason = Objects.requireNonNullElse(
                request.getAttribute(ErrorHandler.ERROR_MESSAGE), HttpStatus.getMessage(status));
        String fix = HttpStatus.isServerError(status) ? "ask again" : "fix it";
        send(new Refusal(status, "", "the request is refused (" + reason + ")", fix).reply(), response, callback);
        return true;
    }

    private Reply answer(Request request, @Nullable Route route) {
        HttpFields headers = request.getHeaders();
        access.checkHost(Request.getServerName(request), () -> Request.getLocalAddr(request));
        Access.checkOrigin(headers.get(HttpHeader.ORIGIN), headers.get(HttpHeader.HOST));
        if (route == null) {
            String path = String.valueOf(request.getHttpURI().getPath());
            String fix = "the routes are " + String.join(", ", routes.paths());
            throw new Refusal(HttpStatus.NOT_FOUND_404, "", "there is no route " + Spelling.quote(path), fix);
        }
        if (!route.takes(request.getMethod())) {
            throw new Refusal(
                    HttpStatus.METHOD_NOT_ALLOWED_405,
                    route.path(),
                    "it does not take " + Spelling.quote(request.getMethod()),
                    "use " + route.method());
        }
        String authorization = headers.get(HttpHeader.AUTHORIZATION);
        access.checkToken(route.token(), authorization);
        try (Heap.Share memory = heap.new Share()) {
            Call call = new Call(request, access.trusts(authorization), maxBytes, memory);
            return route.judges()
                    ? answerIfThereIsRoom(route, call)
                    : route.answer().apply(call);
        }
    }

    private Reply answerIfThereIsRoom(Route route, Call call) {
        if (!places.tryAcquire()) {
            throw new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE_503,
                    "",
                    "too many checks are under way",
                    "ask again in a moment, run more copies, or raise --max-requests");
        }
        try {
            // A connection is silent while its facts are judged. The verdict's deadline bounds that, not Jetty's.
            call.request().addIdleTimeoutListener(silence -> false);
            return route.answer().apply(call);
        } catch (RuntimeException failure) {
            call.memory().refuseIfStopped();
            throw failure;
        } finally {
            places.release();
        }
    }

    private Reply replyTo(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            if (refusal.status() == HttpStatus.INTERNAL_SERVER_ERROR_500) {
                log(refusal.problems());
            }
            return refusal.reply();
        }
        if (failure instanceof InputException input) {
            return Reply.error(HttpStatus.BAD_REQUEST_400, input.problems());
        }
        if (failure instanceof HttpException broken) {
            String problem = "the request is refused (" + broken.getReason() + ")";
            return new Refusal(broken.getCode(), "", problem, "fix it").reply();
        }
        boolean full = failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError;
        List<Problem> problems;
        if (failure instanceof GatewrightException undecided) {
            problems = undecided.problems();
        } else if (full) {
            problems = List.of(new Problem("", "the server is out of memory", "give it more, or lower --max-requests"));
        } else {
            problems = List.of(new Problem("", "Gatewright has a bug: " + failure, "GATEWRIGHT_DEBUG=1 shows where"));
        }
        log(problems);
        if (caller.variable("GATEWRIGHT_DEBUG").isPresent()) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            trace.toString().lines().map(String::strip).forEach(caller::error);
        }
        return Reply.error(full ? HttpStatus.SERVICE_UNAVAILABLE_503 : HttpStatus.INTERNAL_SERVER_ERROR_500, problems);
    }

    /** A client that sends its whole body before it reads would otherwise see a broken pipe, and not the reason. */
    private static Callback afterDraining(Request request, Callback callback) {
        long length = request.getLength();
        if (length <= 0
                || length > Limits.INPUT_BYTES.max()
                || request.getHeaders().contains(HttpHeader.EXPECT)) {
            return callback;
        }
        return Callback.from(
                () -> Content.Source.consumeAll(request, Callback.from(callback::succeeded)), callback::failed);
    }

    private void log(List<Problem> problems) {
        problems.forEach(problem -> caller.error(problem.toString()));
    }

    private static void send(Reply reply, Response response, Callback callback) {
        response.setStatus(reply.status());
        HttpFields.Mutable headers = response.getHeaders();
        headers.put(HttpHeader.CONTENT_TYPE, reply.type());
        if (reply.decision() != null) {
            headers.put("Gatewright-Decision", reply.decision().name().toLowerCase(Locale.ROOT));
        }
        if (reply.status() == HttpStatus.UNAUTHORIZED_401) {
            headers.put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
        } else if (reply.status() == HttpStatus.SERVICE_UNAVAILABLE_503) {
            headers.put(HttpHeader.RETRY_AFTER, 1);
        }
        response.write(true, ByteBuffer.wrap(reply.body().getBytes(UTF_8)), callback);
    }
}
