"""From a finding to the edits that may mend it. Whether one does is for the proof to say."""
