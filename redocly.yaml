extends: [recommended-strict]
telemetry: off
