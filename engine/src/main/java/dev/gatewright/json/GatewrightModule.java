package dev.gatewright.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleDeserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.gatewright.Explanation;
import dev.gatewright.Finding;
import dev.gatewright.Gates;
import dev.gatewright.Listing;
import dev.gatewright.Verdict;
import dev.gatewright.errors.InputException;
import dev.gatewright.facts.Fact;
import dev.gatewright.facts.FactType;
import dev.gatewright.input.FactReader;
import dev.gatewright.text.Documents;
import java.io.IOException;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets an {@code ObjectMapper} read and write facts, and write verdicts, findings, listings and explanations, all in
 * the forms that the command line uses. A verdict is not read back: judge its facts again.
 *
 * <pre>{@code
 * ObjectMapper mapper = new ObjectMapper().registerModule(new GatewrightModule());
 * }</pre>
 */
public final class GatewrightModule extends SimpleModule {
    /** Reads facts of the built-in types. */
    public GatewrightModule() {
        this(FactType.builtIn());
    }

    /** Reads facts of these types, such as those of {@link Gates#factTypes()}. */
    public GatewrightModule(Collection<FactType> factTypes) {
        super("Gatewright");
        addSerializer(Fact.class, new AsMap<>(Fact::toMap));
        addSerializer(Verdict.class, new AsMap<>(Verdict::toMap));
        addSerializer(Finding.class, new AsMap<>(Finding::toMap));
        addSerializer(Listing.class, new AsMap<>(Listing::toMap));
        addSerializer(Explanation.class, new AsMap<>(Explanation::toMap));
        FactReader reader = new FactReader(factTypes);
        setDeserializers(new SimpleDeserializers() {
            @Override
            public @Nullable JsonDeserializer<?> findBeanDeserializer(
                    JavaType type, DeserializationConfig config, BeanDescription bean) {
                return type.isTypeOrSubTypeOf(Fact.class) ? new AsFact(reader, type.getRawClass()) : null;
            }
        });
    }

    private static final class AsMap<T> extends JsonSerializer<T> {
        private final Function<T, Object> toMap;

        AsMap(Function<T, Object> toMap) {
            this.toMap = toMap;
        }

        @Override
        public void serialize(T value, JsonGenerator json, SerializerProvider provider) throws IOException {
            provider.defaultSerializeValue(toMap.apply(value), json);
        }
    }

    private static final class AsFact extends JsonDeserializer<Fact> {
        private final FactReader reader;
        private final Class<?> wanted;

        AsFact(FactReader reader, Class<?> wanted) {
            this.reader = reader;
            this.wanted = wanted;
        }

        @Override
        public Fact deserialize(JsonParser json, DeserializationContext context) throws IOException {
            Fact fact;
            try {
                fact = reader.read(Documents.json("", 1, context.readTree(json).toString()));
            } catch (InputException refused) {
                throw JsonMappingException.from(
                        json, refused.problems().get(0).at("").toString(), refused);
            }
            if (!wanted.isInstance(fact)) {
                throw JsonMappingException.from(json, "a `" + fact.type().name() + "` is no " + wanted.getSimpleName());
            }
            return fact.withSource(null);
        }
    }
}
