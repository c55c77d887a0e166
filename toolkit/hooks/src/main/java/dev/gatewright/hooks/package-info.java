/** The hooks of agent hosts: {@link AgentHook} answers them, {@link Installer} adds them and {@link Doctor} tries them. */
@NullMarked
package dev.gatewright.hooks;

import org.jspecify.annotations.NullMarked;
