# These two classes run only on a desktop JVM. R8 removes them, unless a rule of the app keeps them.
-dontwarn dev.tenure.handle.internal.DesktopDiagnostics
-dontwarn dev.tenure.handle.internal.PoolExhaustedEvent
