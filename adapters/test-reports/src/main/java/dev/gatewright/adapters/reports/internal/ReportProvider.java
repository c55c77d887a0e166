package dev.gatewright.adapters.reports.internal;

import dev.gatewright.adapters.commands.Commands;
import dev.gatewright.adapters.commands.Runners;
import dev.gatewright.adapters.reports.builds.EslintAdapter;
import dev.gatewright.adapters.reports.builds.JavacAdapter;
import dev.gatewright.adapters.reports.builds.SarifAdapter;
import dev.gatewright.adapters.reports.builds.TscAdapter;
import dev.gatewright.adapters.reports.console.ConsoleAdapter;
import dev.gatewright.adapters.reports.files.JUnitAdapter;
import dev.gatewright.adapters.reports.files.TapAdapter;
import dev.gatewright.input.Adapter;
import dev.gatewright.input.AdapterProvider;
import java.util.List;

/** Offers the adapters for reports, and then those for free text. */
public final class ReportProvider implements AdapterProvider {
    @Override
    public List<Adapter> adapters(Context context) {
        return List.of(
                new SarifAdapter(),
                new EslintAdapter(),
                new JUnitAdapter(),
                new TapAdapter(),
                new ConsoleAdapter(Commands.of(Runners.builtIn().with(context.runners()), context.commands())),
                new TscAdapter(),
                new JavacAdapter());
    }

    @Override
    public int rank() {
        return 300;
    }
}
